# Added to compose.yaml, this keeps the site's data in PostgreSQL.
services:
  hearts:
    environment:
      HEARTS_DATABASE: postgresql://hollow@postgresql/hollow
      # Apart from the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD}
    depends_on:
      postgresql:
        condition: service_healthy

  postgresql:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hollow
      # For psql and the other programs that are run in this container.
      PGUSER: hollow
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password in deploy/.env}
    healthcheck:
      # Over TCP, which is off while the image is still making the database.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hollow"]
      interval: 5s
      start_period: 60s
    volumes:
      - postgresql:/var/lib/postgresql/data

volumes:
  postgresql:
