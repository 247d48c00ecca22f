# From the root of a clone: docker build -f deploy/Dockerfile -t hearts-hollow .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/hearts \
    && /opt/hearts/bin/pip install --no-cache-dir --only-binary=:all: -c constraints.txt ".[postgresql]"

FROM python:3.13-slim AS device-edition
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm
WORKDIR /source
COPY . .
RUN scripts/site /device-edition

FROM python:3.13-slim
COPY --from=build /opt/hearts /opt/hearts
COPY --from=device-edition /device-edition /opt/device-edition
RUN useradd --uid 10001 hearts && install -d -o hearts -g hearts -m 700 /data
USER hearts
# The cache is in the volume, so that Expert and Master are compiled once and not at each start.
ENV PATH=/opt/hearts/bin:$PATH HEARTS_HOST=0.0.0.0 HEARTS_DATA=/data XDG_CACHE_HOME=/data/cache
ENV HEARTS_DEVICE_EDITION=/opt/device-edition
VOLUME /data
EXPOSE 8026
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8026/healthz')"]
CMD ["hearts", "serve"]
