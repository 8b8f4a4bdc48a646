import subprocess
import sys

import pytest

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


@pytest.mark.exhaustive
def test_generated_requests_get_documented_answers_and_no_server_error(app, server, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server}/openapi.json"]
    options = ["--seed=7", "--max-examples=15", f"--checks={CHECKS}", "--generation-database=none"]
    run = subprocess.run(
        [*command, *options, "--phases=examples,coverage,fuzzing"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
    operations = sum(map(len, app.openapi()["paths"].values()))
    assert f"Tested: {operations}" in run.stdout
