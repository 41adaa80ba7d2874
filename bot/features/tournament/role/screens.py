"""The page on which an admin chooses the champion's role."""

from enum import StrEnum, auto

from bot.ui import Control, Screen, button, control_id
from bot.ui.screen import link
from bot.wording import Words
from storage.model.nights import RoleTrouble


class RoleStep(StrEnum):
    SHOW = auto()
    CHOOSE = auto()


class RoleSetting(Control, code="champion"):
    step: RoleStep


def champion_role_page(
    words: Words,
    role_id: int | None,
    refused: RoleTrouble | None,
    trouble: RoleTrouble | None,
    grant_at: str,
) -> Screen:
    """``refused`` is about a role that was just chosen, and ``trouble`` about the saved one."""
    screen = Screen().text(words("champion-role"))
    screen.role_menu(RoleSetting(RoleStep.CHOOSE), words("admin-role.short"), role_id)
    if why := refused or trouble:
        key = "champion-role.refused" if refused else "champion-role.held-up"
        screen.text(words(key, why=words(f"champion-role-{why}")))
    elif role_id:
        screen.text(words("champion-role.ready", role=f"<@&{role_id}>"))
    if trouble is RoleTrouble.NEEDS_MANAGE_ROLES:
        screen.buttons(link(words("champion-role.grant"), grant_at))
    return screen.buttons(
        button(words("champion-role.retry"), RoleSetting(RoleStep.SHOW)) if trouble else None,
        button(words("button-done"), control_id("admin", "show")),
    )
