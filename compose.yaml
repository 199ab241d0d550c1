# Copy deploy/example.env to .env, fill it in, and run `docker compose up -d`.
# docs/deploying.md has the rest.

x-settings: &settings
  PUBLIC_URL: https://${DOMAIN:?Copy deploy/example.env to .env, and set DOMAIN there}
  TRUST_PROXY: "1"
  ADMIN_TOKEN: ${ADMIN_TOKEN:-}
  GAMES: ${GAMES:-}
  MAX_ROOMS: ${MAX_ROOMS:-}
  REPLAY_RETENTION_DAYS: ${REPLAY_RETENTION_DAYS:-}
  STORAGE_PER_ADDRESS_MB: ${STORAGE_PER_ADDRESS_MB:-}
  BLOCKED_WORDS: ${BLOCKED_WORDS:-}
  ALLOWED_WORDS: ${ALLOWED_WORDS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-databases: &databases
  DATABASE_URL: postgres://fieldhouse:${POSTGRES_PASSWORD:-}@postgres/fieldhouse
  REDIS_URL: redis://:${REDIS_PASSWORD:-}@redis

x-service: &service
  restart: unless-stopped
  # Docker's default log grows until the disk is full.
  logging: { driver: local }

x-server: &server
  <<: *service
  build: .
  read_only: true
  volumes:
    # The database file. With PostgreSQL: backups, and what could not be written at a shutdown.
    - data:/data
    # Built games, for GAMES to list as /games/<folder>.
    - ./added-games:/games:ro
  # For SQLite's temporary files.
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A server takes up to 10 s to save its rooms.
  stop_grace_period: 15s

x-one-of-several: &one-of-several
  <<: *server
  profiles: [several]
  networks: [default, databases]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./deploy/${COMPOSE_PROFILES:?Set it to one or several in .env}.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  server:
    <<: *server
    profiles: [one]
    environment: *settings

  a:
    <<: *one-of-several
    environment:
      <<: [*settings, *databases]
      SERVER_NAME: a

  b:
    <<: *one-of-several
    environment:
      <<: [*settings, *databases]
      SERVER_NAME: b

  # Neither database starts with an empty password. Compose itself cannot be made to insist on
  # them, as it would then do so for the other profile too.
  postgres:
    <<: *service
    profiles: [several]
    image: postgres:17
    networks: [databases]
    environment:
      POSTGRES_USER: fieldhouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fieldhouse]
      interval: 3s
      start_period: 60s

  redis:
    <<: *service
    profiles: [several]
    image: redis:7
    user: redis
    networks: [databases]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-}
    command:
      - sh
      - -c
      - exec redis-server --save "" --requirepass "$${REDISCLI_AUTH:?Set REDIS_PASSWORD in .env}"
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 3s

networks:
  # Without it, Docker passes on every IPv6 visitor from one address, and they share its limits.
  default: { enable_ipv6: true }
  databases: { internal: true }

volumes:
  certificates:
  data:
  postgres:
