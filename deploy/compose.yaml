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
      HEARTS_LIMIT: ${HEARTS_LIMIT:-}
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

networks:
  default:
    # Without this, Docker relays IPv6 visitors from its own IPv4 address, and they all share its limits.
    enable_ipv6: ${HEARTS_IPV6:-true}

volumes:
  data:
  certificates:
