"""Telling the player that the worker could not do a job, with a way to try again."""

from dataclasses import replace

from omino.text import Message
from omino.view.core.app import Action, App, Offer
from omino.view.widgets.notices import refuse

STOPPED = Message("page.worker_failed")
NOT_DOWNLOADED = Message("page.worker_missing")


def offer_retry(app: App, why: Message, retry: Action) -> App:
    return refuse(withdraw_retry(app), why, Offer(Message("loading.retry"), retry))


def withdraw_retry(app: App) -> App:
    kinds = (STOPPED, NOT_DOWNLOADED)
    left = (notice for notice in app.notices if not any(map(notice.message.is_like, kinds)))
    return replace(app, notices=tuple(left))
