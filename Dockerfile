FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir '/src[postgres]' \
    && useradd --system --create-home --home-dir /data make24
USER make24
WORKDIR /data
VOLUME /data
ENTRYPOINT ["make24"]
CMD ["run"]
