# promtool test rules alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a healthy cluster raises nothing, also across a restart and with an analytics node standing by
    interval: 1m
    input_series:
      - { series: 'up{job="hopcount",instance="q"}', values: 1x9 0 1x19 }
      - { series: 'hopcount_clicks_answered_total{instance="q"}', values: 20+9000x9 20+9000x20 }
      - { series: 'hopcount_clicks_journalled_total{instance="q"}', values: 0+9000x9 0+9000x20 }
      - { series: 'hopcount_clicks_dropped_total{instance="q"}', values: 0x30 }
      - { series: 'hopcount_journal_size_bytes{instance="q"}', values: 64x30 }
      - { series: 'hopcount_journal_limit_bytes{instance="q"}', values: 2048x30 }
      - { series: 'hopcount_shipping_lag_seconds{instance="q"}', values: 0.3x30 }
      - { series: 'hopcount_link_feed_lag_seconds{instance="q"}', values: 2x30 }
      - { series: 'hopcount_redis_available{instance="q"}', values: 1x30 }
      - { series: 'hopcount_counting_lag_seconds{instance="a1"}', values: 2x30 }
      - { series: 'hopcount_counting_lag_seconds{instance="a2"}', values: 0+60x30 }
      - { series: 'hopcount_outbox_relay_active{instance="c1"}', values: 1x9 0x20 }
      - { series: 'hopcount_outbox_relay_active{instance="c2"}', values: 0x10 1x19 }
      - { series: 'hopcount_outbox_size{instance="c1"}', values: 3x30 }
      - { series: 'hopcount_outbox_age_seconds{instance="c1"}', values: 0.1x30 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[30m])', eval_time: 30m, exp_samples: [] }

  - name: Kafka stays down until a journal is full
    interval: 1m
    input_series:
      - { series: 'hopcount_clicks_answered_total{instance="q"}', values: 0+9000x30 }
      - { series: 'hopcount_clicks_journalled_total{instance="q"}', values: 0+9000x20 180000x9 }
      - { series: 'hopcount_clicks_dropped_total{instance="q"}', values: 0x20 9000+9000x9 }
      - { series: 'hopcount_journal_size_bytes{instance="q"}', values: 0+100x20 2000x9 }
      - { series: 'hopcount_journal_limit_bytes{instance="q"}', values: 2000x30 }
      - { series: 'hopcount_shipping_lag_seconds{instance="q"}', values: 0+60x30 }
      - { series: 'hopcount_link_feed_lag_seconds{instance="q"}', values: 0+60x30 }
      - { series: 'hopcount_counting_lag_seconds{instance="a"}', values: 0+60x30 }
      - { series: 'hopcount_outbox_relay_active{instance="c"}', values: 1x30 }
      - { series: 'hopcount_outbox_age_seconds{instance="c"}', values: 0+60x30 }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - { labels: '{alertname="HopcountShippingBehind"}', value: 1 }
          - { labels: '{alertname="HopcountLinkFeedSilent"}', value: 1 }
          - { labels: '{alertname="HopcountOutboxBehind"}', value: 1 }
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HopcountShippingBehind"}', value: 1 }
          - { labels: '{alertname="HopcountLinkFeedSilent"}', value: 1 }
          - { labels: '{alertname="HopcountOutboxBehind"}', value: 1 }
          - { labels: '{alertname="HopcountCountingBehind"}', value: 1 }
          - { labels: '{alertname="HopcountJournalFilling"}', value: 1 }
          - { labels: '{alertname="HopcountClicksDropped"}', value: 1 }

  - name: Postgres and Redis are down
    interval: 1m
    input_series:
      - { series: 'hopcount_clicks_answered_total{instance="q"}', values: 0x9 }
      - { series: 'hopcount_lookups_total{instance="q",source="none"}', values: 0+5x9 }
      - { series: 'hopcount_redis_available{instance="q"}', values: 0x9 }
      - { series: 'hopcount_counting_lag_seconds{instance="a"}', values: 0+60x9 }
      - { series: 'hopcount_outbox_relay_active{instance="c"}', values: 0x9 }
      - { series: 'hopcount_outbox_size{instance="c"}', values: 0 NaN NaN NaN NaN NaN NaN NaN NaN NaN }
    promql_expr_test:
      - expr: *firing
        eval_time: 9m
        exp_samples:
          - { labels: '{alertname="HopcountPostgresUnreachable"}', value: 1 }
          - { labels: '{alertname="HopcountLookupsFailing"}', value: 1 }
          - { labels: '{alertname="HopcountNoRelay"}', value: 1 }
          - { labels: '{alertname="HopcountRedisUnavailable"}', value: 1 }

  - name: two services are gone, and the last query node is overloaded and loses track of clicks
    interval: 1m
    input_series:
      - { series: 'up{job="hopcount",instance="c"}', values: 0x20 }
      - { series: 'hopcount_clicks_answered_total{instance="q"}', values: 0+9000x20 }
      - { series: 'hopcount_clicks_journalled_total{instance="q"}', values: 0+8000x20 }
      - { series: 'hopcount_clicks_dropped_total{instance="q"}', values: 0x20 }
      - { series: 'hopcount_redirect_busy_seconds_total{instance="q"}', values: 0+55x20 }
      - { series: 'hopcount_dead_letters_total{instance="a",topic="clicks"}', values: 0 1 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HopcountNodeDown"}', value: 1 }
          - { labels: '{alertname="HopcountServiceAbsent"}', value: 2 }
          - { labels: '{alertname="HopcountClicksUnaccounted"}', value: 1 }
          - { labels: '{alertname="HopcountListenerBusy"}', value: 1 }
          - { labels: '{alertname="HopcountDeadLetters"}', value: 1 }
