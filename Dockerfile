# Keep Deno's version the same as in package.json.
ARG DENO_IMAGE=denoland/deno:debian-2.9.6
ARG NODE_IMAGE=node:22-bookworm-slim

# npm installs exactly what package-lock.json names. Nothing of this stage ships but the build.
FROM ${NODE_IMAGE} AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/ready.js

FROM ${DENO_IMAGE}
COPY --from=build /source/dist/client /app/client
COPY --from=build /source/dist/server /app/server
COPY deploy/fieldhouse deploy/healthcheck /usr/local/bin/
# A checkout made on Windows, or unpacked from a zip file, has lost the scripts' modes.
RUN chmod 755 /usr/local/bin/fieldhouse /usr/local/bin/healthcheck \
  && install -d -o deno -g deno /data \
  && install -d /games
ENV DATA_DIR=/data PORT=2567 DENO_NO_UPDATE_CHECK=1 DENO_NO_PACKAGE_JSON=1
USER deno
WORKDIR /data
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["healthcheck"]
ENTRYPOINT ["fieldhouse"]
CMD ["serve"]
