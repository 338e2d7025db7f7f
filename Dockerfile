ARG DENO_VERSION=2.9.6

FROM denoland/deno:${DENO_VERSION} AS build
WORKDIR /source
COPY . .
RUN deno install --frozen && deno task bundle /opt/mangosaur

FROM denoland/deno:${DENO_VERSION}
COPY --from=build /opt/mangosaur /opt/mangosaur
RUN install -d -o deno -g deno /var/lib/mangosaur
USER deno
WORKDIR /opt/mangosaur
ENV DENO_NO_UPDATE_CHECK=1
ENV MANGOSAUR_STATE_DIR=/var/lib/mangosaur
# The bridge and the control planes stay on loopback. Reach them with `docker exec`.
ENV MANGOSAUR_AUTH__BIND=0.0.0.0
ENV MANGOSAUR_WORLD__BIND=0.0.0.0
ENV MANGOSAUR_PORTAL__BIND=0.0.0.0
VOLUME /var/lib/mangosaur
EXPOSE 3724 8085 8080
CMD ["deno", "task", "--quiet", "serve"]
