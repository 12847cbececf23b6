# Alerts for one machine or a cluster. The scrape job must be named hopcount. See docs/monitoring.md.
groups:
  - name: hopcount-clicks
    rules:
      - alert: HopcountClicksDropped
        expr: increase(hopcount_clicks_dropped_total[10m]) > 0
        labels: { severity: page }
        annotations:
          summary: A journal or its disk is full, and clicks are being lost.
      - alert: HopcountJournalFilling
        expr: hopcount_journal_size_bytes / hopcount_journal_limit_bytes > 0.5
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A journal is over half full. Bring Kafka back before it drops clicks.
      - alert: HopcountClicksUnaccounted
        # A few are always on their way from the listener to the journal.
        expr: hopcount_clicks_answered_total - hopcount_clicks_journalled_total - hopcount_clicks_dropped_total > 1000
        for: 10m
        labels: { severity: page }
        annotations:
          summary: A node has answered clicks that it neither journalled nor reported as dropped.
      - alert: HopcountShippingBehind
        expr: hopcount_shipping_lag_seconds > 60
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: A node is not getting its clicks to Kafka. They wait in its journal.
      - alert: HopcountCountingBehind
        # An analytics node that stands by may report an older time than the one that writes.
        expr: min(hopcount_counting_lag_seconds) > 300
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The statistics are over five minutes behind.
      - alert: HopcountDeadLetters
        expr: sum by (topic) (increase(hopcount_dead_letters_total[1h])) > 0
        labels: { severity: ticket }
        annotations:
          summary: Counting has set aside records that it cannot read. They are on the topic dead-letters.

  - name: hopcount-links
    rules:
      - alert: HopcountOutboxBehind
        expr: max(hopcount_outbox_age_seconds) > 60
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: Changes to links are not reaching Kafka. Edits take up to 30 s, and webhooks wait.
      - alert: HopcountNoRelay
        expr: sum(hopcount_outbox_relay_active) == 0
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: No command node holds the relay's lock.
      - alert: HopcountLinkFeedSilent
        expr: hopcount_link_feed_lag_seconds > 30
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: A query node hears of no changes, and checks its cached links against Postgres instead.
      - alert: HopcountLookupsFailing
        expr: rate(hopcount_lookups_total{source="none"}[2m]) > 0
        for: 3m
        labels: { severity: page }
        annotations:
          summary: Postgres does not answer look-ups. Visitors of links that are not cached get 503.

  - name: hopcount-servers
    rules:
      - alert: HopcountNodeDown
        expr: up{job="hopcount"} == 0
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: A node does not answer its scrape.
      - alert: HopcountServiceAbsent
        # A stopped container leaves DNS, and so is not even down.
        expr: >-
          label_replace(absent(hopcount_clicks_answered_total), "service", "query", "", "")
          or label_replace(absent(hopcount_outbox_relay_active), "service", "command", "", "")
          or label_replace(absent(hopcount_counting_lag_seconds), "service", "analytics", "", "")
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No node of this service is running.
      - alert: HopcountPostgresUnreachable
        # Only NaN differs from itself, and this gauge is NaN while it cannot be sampled.
        expr: hopcount_outbox_size != hopcount_outbox_size
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A command node cannot read Postgres.
      - alert: HopcountRedisUnavailable
        expr: hopcount_redis_available == 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A query node is working without Redis.
      - alert: HopcountListenerBusy
        expr: rate(hopcount_redirect_busy_seconds_total[5m]) > 0.8
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: A redirect listener has little time to spare. Add a query node.
