# Tapis behind Caddy. See docs/hosts.md.
name: tapis

services:
  tapis:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Only Caddy can reach this container, from an address in one of Docker's private ranges.
    command:
      - --public-url=https://${TAPIS_DOMAIN:?write TAPIS_DOMAIN=your.domain into deploy/.env}
      - --trust-proxy=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - tables:/home/node
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      TAPIS_DOMAIN: ${TAPIS_DOMAIN}
      TAPIS_SERVER: tapis:8427
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  tables:
  certificates:
