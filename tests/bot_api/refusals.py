"""The errors that the server answers with."""

_PREFIXES = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}


class Refusal(Exception):
    def __init__(self, status, description="", **parameters):
        super().__init__(_PREFIXES.get(status, "") + description)
        self.status = status
        self.parameters = parameters

    @classmethod
    def flood(cls, seconds):
        return cls(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)

    @property
    def body(self):
        body = {"ok": False, "error_code": self.status, "description": str(self)}
        return body | ({"parameters": self.parameters} if self.parameters else {})


class Violation(Refusal):
    """A call that no chat would accept. Any of these fails the test."""

    def __init__(self, description):
        super().__init__(400, description)
