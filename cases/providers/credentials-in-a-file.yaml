title: A provider looks for a file from the folder of the root module
files:
  main.tf: |
    provider "google" {
      credentials = "key.json"
    }

    resource "google_compute_network" "main" {
      name = "main"
    }
  key.json: |
    {"type": "service_account"}
expect: []
