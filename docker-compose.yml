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
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    # Rounds get 10 s to end, and clients 2 s more to take their goodbye.
    stop_grace_period: 20s
    logging:
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
