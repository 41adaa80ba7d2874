"""``/gofish help``, the Menu button, reporting a problem, and the hello's button."""

from bot.features.help.hello import say_hello
from bot.features.help.screens import (
    HelpPage,
    NewTable,
    ReportProblem,
    help_page,
    menu,
    report_page,
)
from bot.games.gofish.handlers.commands import start
from bot.table.context import Context
from bot.table.controls import Action
from bot.table.feature import Feature
from bot.transport import contact, install
from bot.transport.commands import Command
from storage.model import TableState, view_of


async def show_help(context: Context) -> None:
    application, server_link, user_link = context.interaction.client.application, None, None
    if application and application.bot_public:
        server_link, user_link = install.server_link(application), install.user_link(application)
    policy = contact.privacy_policy(context.interaction.client)
    await context.reply.update(help_page(context.words, server_link, user_link, policy))


async def report_problem(context: Context, _: ReportProblem) -> None:
    application = context.interaction.client.application
    assert application is not None
    invite, owner = await context.services.support_server.invite(), contact.owner(application)
    await context.reply.send(report_page(context.words, invite, owner.id, owner.name))


async def show_menu(context: Context, table: TableState) -> None:
    person = context.person
    screen = menu(context.voice(table), view_of(table), person.id, moderator=person.moderator)
    await context.reply.send(screen)


FEATURE = Feature[Context](
    commands=[Command("gofish help", show_help)],
    clicks={
        HelpPage: lambda context, _: show_help(context),
        ReportProblem: report_problem,
        NewTable: lambda context, chosen: start(context, chosen.preset),
    },
    table_buttons={Action.MENU: show_menu},
    joined=say_hello,
)
