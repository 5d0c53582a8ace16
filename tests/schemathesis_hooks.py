"""Lets schemathesis send bodies of type application/zip."""

import schemathesis

schemathesis.serializer.alias("application/zip", "application/octet-stream")
