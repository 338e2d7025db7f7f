# Scrapes one `serve` on this machine, at its default ports. See docs/metrics.md.
scrape_configs:
  - job_name: mangosaur
    scrape_interval: 15s
    authorization:
      # A copy of metrics.secret, from the state folder, that Prometheus may read.
      credentials_file: /etc/prometheus/mangosaur.secret
    static_configs:
      - targets:
          - 127.0.0.1:50051 # auth
          - 127.0.0.1:50052 # world
          - 127.0.0.1:8086 # bridge
          - 127.0.0.1:8080 # portal
