"""Which click is being handled, so that its id is stored with what it did.

A page sends a click again until it is answered. If the process dies between storing and answering,
the next one finds the id, and answers without acting twice.
"""

from .._support.scope import Scope

_click = Scope[str]()
current_click, during_click = _click.get, _click.holding
