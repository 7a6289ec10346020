"""Run YAML conversation tests on the bot in this folder, checking its slots and replies."""

from __future__ import annotations

import logging
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from rasa_mc.cli import project, servers
from rasa_mc.errors import ConfigError
from rasa_mc.extras import require_rasa


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        type=Path,
        default=[Path("tests/conversations")],
        help="files or folders (tests/conversations)",
    )
    add("--model", type=Path, help="a model archive (default: train one if the bot has changed)")
    add("--endpoints", type=Path, help="use this file's running action server, and start none")
    add("--junit", type=Path, metavar="FILE", help="also write the results as JUnit XML")
    project.add_data_argument(parser)


def run(options: Namespace) -> int:
    require_rasa("`rasa-mc test`")
    import asyncio

    from rasa_mc.cli import quiet_rasa
    from rasa_mc.conversations.scripts import read_scripts

    files = [
        file
        for path in options.paths
        for file in (sorted(path.rglob("*.y*ml")) if path.is_dir() else [path])
    ]
    scripts = [script for file in files for script in read_scripts(file)]
    if not scripts:
        raise ConfigError(
            f"There are no conversation tests in {', '.join(map(str, options.paths))}."
        )
    for path in (options.model, options.endpoints):
        if path and not path.exists():
            raise ConfigError(f"There is no file {path}.")
    model = options.model or project.trained_model(options.data)
    quiet_rasa.prepare()
    from rasa.utils.endpoints import read_endpoint_config
    from rasa.utils.log_utils import configure_structlog

    from rasa_mc.conversations.checking import run_script
    from rasa_mc.conversations.junit import write_junit
    from rasa_mc.conversations.session import load_agent

    configure_structlog(logging.WARNING)
    results = []
    with ExitStack() as stack:
        endpoints = options.endpoints or Path("endpoints.yml")
        actions = (
            read_endpoint_config(str(endpoints), "action_endpoint") if endpoints.exists() else None
        )
        if actions and not options.endpoints:
            actions = stack.enter_context(servers.action_server()) or actions
        agent = load_agent(model, actions)
        for script in scripts:
            results.append(result := asyncio.run(run_script(agent, script)))
            print(
                f"FAIL  {script.name}\n{result.failure}\n"
                if result.failure
                else f"ok    {script.name}"
            )
    if options.junit:
        write_junit(results, options.junit)
    failed = sum(result.failure is not None for result in results)
    print(f"{len(results) - failed} passed, {failed} failed")
    return 1 if failed else 0
