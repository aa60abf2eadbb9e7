      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - name: Build the provider
        run: go build -o "$PROVIDER_FILE" .
      - uses: actions/cache@v6
        with:
          path: ~/.cache/tfcase/packages
          key: engines-${{ env.ENGINE }}-${{ hashFiles(format('{0}/engines.yaml', env.CORPUS)) }}
      - name: Install the release
        run: tfcase engines install --source makers --corpus "$CORPUS" "$ENGINE"
      # Drift, which is exit code 1, is for the report to fail on.
      - name: Compare the build with the record of the last release
        run: >-
          tfcase matrix --corpus "$CORPUS" --engine "$ENGINE" --dev-provider "$PROVIDER=$PROVIDER_FILE"
          --output matrix.json || test $? -eq 1
      - name: Report
        run: |
          tfcase matrix --merge matrix.json --format markdown >>"$GITHUB_STEP_SUMMARY" || true
          tfcase matrix --merge matrix.json --output matrix.html
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: matrix
          path: matrix.html
