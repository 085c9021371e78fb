# Copy .env.example to .env and fill it in. docs/operations.md has the steps.
#
#   docker compose up -d                 the bot and PostgreSQL
#   docker compose --profile tls up -d   also two more replicas, and Caddy in front of all three

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # which rotates, unlike the default

x-bot: &bot
  <<: *service
  build: .
  init: true
  env_file: .env
  environment:
    EDBOT_DATABASE_URL: postgresql://edbot@postgres/edbot
    # Apart from the URL, where characters such as @ and / would have to be escaped.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    EDBOT_LISTEN: 0.0.0.0:8080
    EDBOT_BACKUP_DIR: /data/backups
  volumes:
    - backups:/data  # shared, since whichever replica leads makes them
  depends_on:
    postgres:
      condition: service_healthy
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8080/healthz', timeout=5)
    interval: 10s
    timeout: 8s
    start_period: 60s

services:
  bot: *bot

  # Named one by one, so that Caddy can check each, and an upgrade can take them in turn.
  bot-2:
    <<: *bot
    profiles: [tls]
  bot-3:
    <<: *bot
    profiles: [tls]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: edbot
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of the very first start does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=edbot]
      interval: 5s
      timeout: 5s
      start_period: 60s

  caddy:
    <<: *service
    image: caddy:2
    profiles: [tls]
    # Compose's own check of a variable would also stop those who do not use this profile.
    command:
      - sh
      - -c
      - >-
        : "$${DOMAIN:?the profile tls needs it in .env, as in DOMAIN=bot.example.org}";
        exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
    environment:
      DOMAIN: ${DOMAIN:-}
      REPLICAS: bot:8080 bot-2:8080 bot-3:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [bot, bot-2, bot-3]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s
      timeout: 5s

volumes:
  backups:
  postgres:
  certificates:
