# Set the variables that are read below in a file named .env, beside this one. See docs/hosting.md.
services:
  warren:
    build: .
    restart: unless-stopped
    ports:
      - "2222:2222"
      # The page for browsers has no TLS, so it is open only to this machine. See docs/browser.md.
      - "127.0.0.1:8080:8080"
    environment:
      # The address at which friends reach the server. Rooms show it in their invite lines.
      WARREN_PUBLIC_ADDRESS: ${WARREN_PUBLIC_ADDRESS:-localhost:2222}
      WARREN_WEB_LISTEN: ":8080"
      WARREN_PUBLIC_URL: ${WARREN_PUBLIC_URL:-http://localhost:8080}
      # With no value here, this variable reaches Warren only if you have set it.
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
    # Docker kills a server that takes longer than this to stop. Keep it at least 10 s above WARREN_DRAIN.
    stop_grace_period: 130s
    logging:
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
