# docker compose up -d                       keeps games as files, in the volume "data"
# docker compose --profile postgres up -d    keeps them in PostgreSQL, once .env has POSTGRES_PASSWORD and DATABASE_URL
name: montjoy

services:
  bot:
    build: .
    env_file: .env
    environment:
      MONTJOY_DATA: /data
    volumes:
      - data:/data
    # Discord resets a token after 1,000 logins in a day, which an endless crash loop would reach.
    restart: on-failure:5
    stop_grace_period: 20s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:15
    environment:
      POSTGRES_USER: montjoy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=montjoy]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
