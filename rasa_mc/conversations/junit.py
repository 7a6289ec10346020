"""Results as JUnit XML."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from rasa_mc.conversations.checking import Result

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(results: Sequence[Result], path: Path) -> None:
    failures = sum(result.failure is not None for result in results)
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", name="rasa-mc", tests=str(len(results)), failures=str(failures)
    )
    for result in results:
        script = result.script
        case = ElementTree.SubElement(
            suite,
            "testcase",
            classname=str(script.path),
            name=script.name,
            time=f"{result.seconds:.3f}",
        )
        if result.failure:
            ElementTree.SubElement(
                case, "failure", message=result.failure.splitlines()[-1]
            ).text = result.failure
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_NOT_XML.sub("?", ElementTree.tostring(root, "unicode")), encoding="utf-8")
