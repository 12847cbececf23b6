asyncapi: 3.0.0
info:
  title: Hopcount's topics
  version: "1"
  description: >-
    What analysts can read. Keys are link ids as text, and values are UTF-8 JSON. Read with
    isolation.level=read_committed. The schemas change only by addition, so ignore fields and event types that you do
    not know.
  license:
    name: Apache-2.0
defaultContentType: application/json

servers:
  standalone:
    host: 127.0.0.1:9092
    protocol: kafka
    description: The embedded broker. `./hopcount analyst` prints the login.
    security:
      - type: plain

channels:
  clicks:
    address: clicks
    description: >-
      Each answered redirect, once. A link's clicks share a partition, in the order in which they were shipped.
      HOPCOUNT_CLICK_RETENTION (400 days) and HOPCOUNT_CLICK_RETENTION_SIZE (10 GB) say how long they stay.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy: [delete]
    messages:
      click:
        payload:
          $ref: ./clicks.schema.json
  link-events:
    address: link-events
    description: >-
      Each change of a link, at least once: go by link and version. Every event stays for a week, and each link's last
      one for good.
    bindings:
      kafka:
        partitions: 1
        topicConfiguration:
          cleanup.policy: [compact]
    messages:
      linkEvent:
        payload:
          $ref: ./link-events.schema.json
  link-totals:
    address: link-totals
    description: Each link's lifetime counts, sent whenever they change. The last record of each link stays for good.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy: [compact]
    messages:
      linkTotals:
        payload:
          $ref: ./link-totals.schema.json

operations:
  sendClicks:
    action: send
    channel:
      $ref: "#/channels/clicks"
  sendLinkEvents:
    action: send
    channel:
      $ref: "#/channels/link-events"
  sendLinkTotals:
    action: send
    channel:
      $ref: "#/channels/link-totals"
