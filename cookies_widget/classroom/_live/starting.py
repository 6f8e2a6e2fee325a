"""The classes and lessons that a teacher picks from."""

from ..._lessons.lesson import lessons_here
from ..._work.summary import as_seat
from . import class_file, folders, merging, running, version1
from . import start_messages as page
from .taught import notebook_of, title_in_a_list


def choices() -> page.Offered:
    version1.migrate()
    classes = [
        page.KeptClass(
            id=each.id,
            code=each.code,
            label=each.label,
            seats=len(each.seats),
            used=each.used,
            ended=each.ended,
            lessons=sorted(each.lessons, key=each.current.__eq__),
        )
        for each in folders.kept_classes().values()
        if each.code != folders.ALONE and (each.seats or each.code or not each.ended)
    ]
    lessons = [
        page.LessonFile(id=each.id, file=notebook_of(each), title=title_in_a_list(each))
        for each in lessons_here()
    ]
    return page.Offered(classes=classes, lessons=lessons)


def start(message: page.Start, *, network: bool) -> running.Running:
    code, kept = as_seat(message.class_code, 1).class_code, folders.kept_classes().values()
    if not message.class_id and code and any(each.code == code for each in kept):
        raise ValueError(
            f"There is a class {code} already. Pick it, or give this one another name."
        )
    if message.class_id and not any(each.id == message.class_id for each in kept):
        raise ValueError("That class is no longer in this folder.")
    new = not message.class_id
    return running.start(
        message.file, class_code=code * new, class_id=message.class_id, new=new, network=network
    )


def keep(content: bytes) -> str:
    """Put a file's class among those to pick from, and return its id."""
    saved = class_file.read(content)
    for each in list(running.running.values()):
        if merging.is_same(each.school.record, saved.record):
            merging.merge(each.school, saved)
            return each.school.record.id
    return merging.keep(saved).id
