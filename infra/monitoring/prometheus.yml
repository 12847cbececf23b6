# For docker-compose.yml, where a service's name resolves to all of its containers.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: hopcount
    metrics_path: /actuator/prometheus
    authorization:
      credentials_file: /run/secrets/metrics-token
    dns_sd_configs:
      - names: [command, query, analytics]
        type: A
        port: 8081
        refresh_interval: 15s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
