FROM python:3.12-slim
COPY . /src
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && pip install --no-cache-dir '/src[postgres]' \
    && useradd --system --create-home --home-dir /data make24
USER make24
WORKDIR /data
VOLUME /data
ENTRYPOINT ["make24"]
CMD ["run"]
