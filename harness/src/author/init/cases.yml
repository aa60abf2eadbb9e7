      - name: Run the cases
        working-directory: ${{ env.CORPUS }}
        run: tfcase run --format github
