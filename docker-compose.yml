services:
  warren:
    build: .
    restart: unless-stopped
    ports:
      - "2222:2222"
    environment:
      WARREN_PERSIST: "true"
      # What friends type to reach you, for invite lines.
      WARREN_PUBLIC_ADDRESS: ${WARREN_PUBLIC_ADDRESS:-localhost:2222}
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
