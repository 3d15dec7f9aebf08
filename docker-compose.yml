services:
  warren:
    build: .
    restart: unless-stopped
    ports:
      - "2222:2222"
      # The page has no TLS, so only this machine and a reverse proxy on it can reach it.
      - "127.0.0.1:8080:8080"
    environment:
      WARREN_PERSIST: "true"
      # What friends type to reach you, for invite lines.
      WARREN_PUBLIC_ADDRESS: ${WARREN_PUBLIC_ADDRESS:-localhost:2222}
      WARREN_WEB_LISTEN: ":8080"
      WARREN_PUBLIC_URL: ${WARREN_PUBLIC_URL:-http://localhost:8080}
      # This has no value, so it is passed on only if it is set.
      WARREN_WEB_PROXIES:
      WARREN_NAME: ${WARREN_NAME:-Warren}
      WARREN_DRAIN: ${WARREN_DRAIN:-10s}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    # This allows for a WARREN_DRAIN of up to 2m. Keep it 10 s above a longer one.
    stop_grace_period: 130s
    logging:
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
