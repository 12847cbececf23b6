# Opens Postgres, Kafka and Grafana on this machine's loopback, for analysts and operators who come in over SSH:
#   docker compose -f docker-compose.yml -f infra/compose/loopback.yml up -d
services:
  postgres:
    ports: ["127.0.0.1:5432:5432"]

  kafka:
    ports: ["127.0.0.1:9094:9094"]

  grafana:
    ports: ["127.0.0.1:3000:3000"]

  admit-analysts:
    image: apache/kafka:4.2.2
    command: [/admit-analysts, "kafka:9092", /login.properties]
    configs: [{ source: kafka-login, target: /login.properties }]
    volumes: ["./infra/compose/admit-analysts:/admit-analysts:ro"]
    networks: [back]
    restart: on-failure
    depends_on:
      kafka: { condition: service_healthy }

configs:
  kafka-login:
    content: |
      security.protocol=SASL_PLAINTEXT
      sasl.mechanism=PLAIN
      sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="hopcount" password="${KAFKA_PASSWORD}";
