import socket


async def test_a_port_in_use_is_one_line_that_names_the_flag(make24_here):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        web = await make24_here("web", "--port", str(port), TELEGRAM_BOT_TOKEN=None)
    assert web.status == 1
    assert web.err.startswith(f"make24: Cannot listen on 127.0.0.1:{port}")
    assert web.err.endswith("Check --host and --port.\n")
