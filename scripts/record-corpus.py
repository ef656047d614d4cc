#!/usr/bin/env python3
"""Record what a real GPU does with corpus programs.

usage: record-corpus.py SOURCES OUT      (needs nvcc, compute-sanitizer and an NVIDIA GPU)

Reads SOURCES/**/*.cu with their `//!` marks, and writes each to OUT without the marks, beside
NAME.json (see corpus/README.md). Programs that could fault run only under the sanitizer.
A run that outlasts RUN_SECONDS counts as hung, so lower JOBS when you lower that.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

NVCC = ["nvcc", "-arch=sm_90", "-std=c++17"]
BUILDS = {"lineinfo": ["-lineinfo"], "debug": ["-G", "--fmad=false"]}
TOOLS = ["memcheck", "racecheck", "synccheck", "initcheck"]
FAULTS = {"invalid-read", "invalid-write", "misaligned", "host-fault", "bad-warp-mask"}
OWNER = {
    "shared-race": "racecheck", "global-race": "racecheck",
    "divergent-barrier": "synccheck", "bad-warp-mask": "synccheck",
    "uninit-global": "initcheck", "uninit-shared": "initcheck",
    "uninit-local": "initcheck", "uninit-host": "initcheck",
    "int-overflow": "memcheck", "memset-value": "memcheck", "shared-alias": "memcheck",
}
REPORT_LINES = 24
RUN_SECONDS = int(os.environ.get("RUN_SECONDS", 30))
JOBS = int(os.environ.get("JOBS", os.cpu_count()))


def read_marks(text):
    """Split a marked program into its plain source, its defects and its whole-file flags."""
    lines, defects, flags = [], {}, set()
    for number, line in enumerate(text.splitlines(), 1):
        code, _, mark = line.partition("//!")
        if mark and not code.strip():
            flags.add(mark.strip())
        else:
            for kind in mark.split():
                defects.setdefault(kind, []).append(number)
        lines.append(code.rstrip())
    return "\n".join(lines).rstrip() + "\n", defects, flags


def execute(command, folder, seconds=RUN_SECONDS):
    done = subprocess.run(["timeout", "-k", "3", str(seconds), *command], cwd=folder,
                          capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL)
    hung = {"hung": True} if done.returncode in (124, 137) else {}
    return {**hung, "exitCode": done.returncode, "stdout": done.stdout, "stderr": done.stderr}


def sanitize(tool, build, folder):
    extra = ["--leak-check", "full"] if tool == "memcheck" else []
    run = execute(["compute-sanitizer", "--tool", tool, "--show-backtrace", "device", *extra, f"./{build}"], folder)
    report = [line for line in run["stdout"].splitlines() if line.startswith("=========")]
    if run.get("hung"):
        return {"hung": True, "report": report[:REPORT_LINES]}
    counts = [re.search(r"SUMMARY: (\d+) (?:error|hazard)", line) for line in report]
    errors = next((int(count[1]) for count in counts if count), None)
    if len(report) > REPORT_LINES:
        report = report[:REPORT_LINES - 3] + ["[...]"] + report[-2:]
    return {"errors": errors} if errors == 0 else {"errors": errors, "report": report}


def observe(defects, flags, folder):
    """Run a program natively and under the sanitizer, as far as its defects allow."""
    if "gpu skip" in flags:
        return {}
    owners = sorted({OWNER.get(kind, "memcheck") for kind in defects})
    if FAULTS & defects.keys():
        return {"sanitizer": {tool: {build: sanitize(tool, build, folder) for build in BUILDS} for tool in owners}}
    seen = {"native": {"lineinfo": execute(["./lineinfo"], folder)}}
    builds = ["lineinfo"] if seen["native"]["lineinfo"].get("hung") else list(BUILDS)
    if "debug" in builds and (not defects or "stdout defined" in flags):
        seen["native"]["debug"] = execute(["./debug"], folder)
    if defects:
        seen["sanitizer"] = {tool: {build: sanitize(tool, build, folder) for build in builds} for tool in owners}
    else:
        seen["sanitizer"] = {tool: {"debug": sanitize(tool, "debug", folder)} for tool in TOOLS}
    return seen


def expected_output(native, flags):
    """The output to hold an implementation to, where both builds agree on it."""
    order = "any" if "stdout unordered" in flags else "exact"
    canonical = (lambda text: sorted(text.splitlines())) if order == "any" else (lambda text: text)
    first, second = native.values()
    if canonical(first["stdout"]) != canonical(second["stdout"]) or first["exitCode"] != second["exitCode"]:
        return None
    return {"stdout": first["stdout"], "order": order, "exitCode": first["exitCode"]}


def record(path, target):
    source, defects, flags = read_marks(path.read_text())
    if re.search(r"MallocManaged|__managed__", source):
        return print(f"{path}: left out: managed memory is not recorded", flush=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(source)
    entry = {"defects": [{"kind": kind, "lines": lines} for kind, lines in defects.items()]}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(target, folder)
        for build, options in BUILDS.items():
            compiled = execute([*NVCC, *options, target.name, "-o", build], folder, 120)
            if compiled["exitCode"]:
                where = re.search(r"\.cu[(:](\d+)[^\n]*error", compiled["stderr"])
                entry = {"compileError": {"line": where and int(where[1]), "nvcc": compiled["stderr"].splitlines()[:12]}}
                break
        else:
            gpu = observe(defects, flags, folder)
            if "debug" in gpu.get("native", {}):
                entry["output"] = expected_output(gpu["native"], flags)
                if entry["output"]:
                    del gpu["native"]
            entry["gpu"] = gpu
    target.with_suffix(".json").write_text(json.dumps(entry, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    sources, out = map(Path, sys.argv[1:3])
    programs = sorted(sources.rglob("*.cu"))
    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(lambda path: record(path, out / path.relative_to(sources)), programs))
    print(f"recorded {len(programs)} programs")
