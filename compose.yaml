# A realm on a Postgres server. docs/shipping.md says how to start it.
services:
  realm:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://mangosaur:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres:5432/mangosaur
      # A container cannot tell at which address its host is reached.
      MANGOSAUR_REALM__ADDRESS: ${REALM_ADDRESS:-127.0.0.1}
    ports:
      - "${PUBLISH_ON:-127.0.0.1}:3724:3724"
      - "${PUBLISH_ON:-127.0.0.1}:8085:8085"
      - "${PUBLISH_ON:-127.0.0.1}:8080:8080"
    volumes:
      - state:/var/lib/mangosaur
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # The processes stop in order, and each may take 35 s to save.
    stop_grace_period: 150s

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mangosaur
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since a first start runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mangosaur]
      interval: 2s
      retries: 60

volumes:
  state:
  database:
