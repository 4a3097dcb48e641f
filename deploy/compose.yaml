# Greenroom behind Caddy, which gets and renews the certificate. See docs/host/deploying.md.
name: greenroom

services:
  greenroom:
    build: ..
    restart: unless-stopped
    init: true
    command:
      - --no-browser
      - --verbose
      - --host=0.0.0.0
      - --port=4747
      - --public-url=https://${GREENROOM_DOMAIN:?Set GREENROOM_DOMAIN in deploy/.env}
      # Docker's networks. The port is not published, so callers from elsewhere come through Caddy.
      - --proxy=172.16.0.0/12
      - --proxy=192.168.0.0/16
    environment:
      GREENROOM_PASSPHRASE: ${GREENROOM_PASSPHRASE:-}
      TZ: ${TZ:-UTC}
    volumes:
      - games:/var/lib/greenroom

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - greenroom
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      GREENROOM_DOMAIN: ${GREENROOM_DOMAIN}
      GREENROOM_UPSTREAM: greenroom:4747
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
