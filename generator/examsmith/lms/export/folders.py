"""Where an export's frozen record is kept."""

from pathlib import Path


def record_folder(file: Path) -> Path:
    return file.with_name(f"{file.name}.record")


def exam_folder(path: Path) -> Path:
    """The folder that a user means, who may name the exported file in its place."""
    return record_folder(path) if not path.is_dir() and record_folder(path).is_dir() else path
