"""Reading the packaged template."""

import platform

# Packaged for this computer's processor, so that the zip's own code can be run.
ARCHITECTURE = "x86_64" if platform.machine() == "x86_64" else "arm64"


def properties(template, name):
    return template["Resources"][name]["Properties"]


def of_type(template, kind):
    resources = template["Resources"].items()
    return {name: each["Properties"] for name, each in resources if each["Type"] == kind}
