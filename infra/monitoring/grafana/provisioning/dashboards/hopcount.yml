apiVersion: 1
providers:
  - name: Hopcount
    type: file
    options:
      path: /etc/grafana/dashboards
