# A public site on SQLite, behind Caddy. Its settings come from a file named .env in this folder.
name: hearts-hollow

services:
  hearts:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    environment:
      HEARTS_PUBLIC_URL: https://${HEARTS_DOMAIN:?Put your site's name in deploy/.env}
      HEARTS_TIMEZONE: ${HEARTS_TIMEZONE:-UTC}
      HEARTS_LIMIT: ${HEARTS_LIMIT:-games_per_profile=30,games_per_address=300,profiles_per_address=120}
      # Docker picks Caddy's address from these. This service has no published port for anyone else to reach.
      HEARTS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      HEARTS_DOMAIN: ${HEARTS_DOMAIN}
      HEARTS_UPSTREAM: hearts:8026
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
