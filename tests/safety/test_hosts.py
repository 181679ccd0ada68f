"""A token goes only to the host that was named, and only over a connection that is trusted."""

import ssl
import subprocess

import pytest

from reconciler.config.environment import Host
from reconciler.errors import BadUsage
from tests.safety import small_world
from tests.safety.harness import fresh_world, reaped

CLOUD = Host("https://github.com", "https://api.github.com", "https://api.github.com/graphql")
RESIDENT = Host("https://acme.ghe.com", "https://api.acme.ghe.com", "https://api.acme.ghe.com/graphql")
OWN = Host("https://api.corp.example", "https://api.corp.example/api/v3", "https://api.corp.example/api/graphql")
VARIABLES = {"server": "GITHUB_SERVER_URL", "rest": "GITHUB_API_URL", "graphql": "GITHUB_GRAPHQL_URL"}


@pytest.fixture
def host_with(monkeypatch):
    def host_with(name, address):
        for each in VARIABLES.values():
            monkeypatch.setenv(each, address if each == name else "")
        return Host.from_environment()

    return host_with


@pytest.mark.parametrize("host", [CLOUD, RESIDENT, OWN])
@pytest.mark.parametrize("field", VARIABLES)
def test_any_one_address_gives_the_others(host_with, host, field):
    assert host_with(VARIABLES[field], getattr(host, field)) == host


@pytest.mark.parametrize("api", ["https://api.corp.example", "https://api.github.com.corp.example/graphql"])
def test_an_address_that_does_not_say_where_git_is_is_refused(host_with, api):
    with pytest.raises(BadUsage, match="Set GITHUB_SERVER_URL"):
        host_with("GITHUB_API_URL", api)


def test_a_private_authority_is_trusted_by_the_apis_git_and_ntfy_once_it_is_named(tmp_path, tmp_path_factory):
    certificate, key = tmp_path / "authority.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    # truststore, once loaded here, replaces ssl.SSLContext with one that serves clients only.
    tls = next(kind for kind in ssl.SSLContext.__mro__ if kind.__module__ == "ssl")(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with fresh_world(tmp_path_factory, lambda fake: fake.dead_claim(1), tls=tls) as (github, sweep):
        small_world.orphan(github.subscribe(), 2, 12)
        refused = sweep()
        assert (refused.code, github.requests, "set SSL_CERT_FILE" in refused.stdout) == (1, [], True)
        result = sweep(SSL_CERT_FILE=certificate)
        assert (result.code, reaped(result), len(github.pages)) == (0, [1], 1)
