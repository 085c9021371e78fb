FROM python:3.11-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/edbot
COPY . .
RUN /opt/edbot/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.11-slim-bookworm
# Charts draw players' names, in whatever script they are written.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-noto-core fonts-noto-cjk fonts-symbola \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home --home-dir /data edbot
COPY --from=build /opt/edbot /opt/edbot
ENV PATH=/opt/edbot/bin:$PATH EDBOT_LISTEN=0.0.0.0:8080
USER 10001
# Without EDBOT_DATABASE_URL, the SQLite file is here.
WORKDIR /data
VOLUME /data
EXPOSE 8080
CMD ["edbot", "run"]
