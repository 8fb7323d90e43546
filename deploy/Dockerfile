# Build it from the project's root: docker build -f deploy/Dockerfile .
FROM node:22-slim AS build
WORKDIR /src
COPY . .
RUN npm ci --ignore-scripts && npm pack

FROM node:22-slim
COPY --from=build /src/tapis-*.tgz /tmp/
RUN npm install --global /tmp/tapis-*.tgz
USER node
# The tables are kept under this folder.
VOLUME /home/node
EXPOSE 8427
ENTRYPOINT ["tapis", "web", "--no-open", "--host", "0.0.0.0"]
