      - name: Run the cases
        working-directory: ${{ env.CORPUS }}
        run: tfcase run --format github
      - name: Validate every folder
        if: ${{ !cancelled() }}
        run: tfcase validate --recursive --format github
