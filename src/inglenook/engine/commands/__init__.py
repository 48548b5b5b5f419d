"""The commands that every table has."""

from inglenook.engine.command import Command
from inglenook.engine.commands import (
    adventures,
    clocks,
    pages,
    pause,
    people,
    pictures,
    scenes,
    sharing,
)
from inglenook.engine.commands.cast import HandOver, Remove, SetElsewhere, Take
from inglenook.engine.commands.edits import Edit, Rename, SetRule
from inglenook.engine.commands.evenings import EndEvening
from inglenook.engine.commands.foes import AddFoes, ForgetPreset, KeepPreset, LeaveFoes, Reveal
from inglenook.engine.commands.requests import Withdraw
from inglenook.engine.commands.talk import Chat, RollDice, Say
from inglenook.engine.commands.travel import Bring, LoadRules
from inglenook.engine.solo.oracle import Inspire, Oracle

COMMANDS: list[type[Command]] = [
    Say,
    RollDice,
    Chat,
    Take,
    Bring,
    HandOver,
    SetElsewhere,
    Remove,
    AddFoes,
    Reveal,
    LeaveFoes,
    KeepPreset,
    ForgetPreset,
    Edit,
    SetRule,
    LoadRules,
    Rename,
    Withdraw,
    EndEvening,
    Oracle,
    Inspire,
    pause.Pause,
    pause.Resume,
    pictures.RemovePortrait,
    pictures.ShowPicture,
    pictures.CaptionPicture,
    pictures.RemovePicture,
    pictures.ShowInvite,
    adventures.LoadAdventure,
    scenes.AddScene,
    scenes.OpenScene,
    scenes.EditScene,
    scenes.MoveScene,
    scenes.IllustrateScene,
    scenes.SuggestRoll,
    scenes.PrepareFoes,
    scenes.DropFromScene,
    scenes.BringFoes,
    scenes.RemoveScene,
    pages.WriteNotes,
    pages.AddPage,
    pages.EditPage,
    pages.TickBox,
    pages.IllustratePage,
    pages.RemovePage,
    sharing.SharePage,
    sharing.TakeBackPage,
    sharing.TellParagraph,
    sharing.RollOnPage,
    people.Enter,
    people.Leave,
    people.Improvise,
    people.AddStats,
    people.GiveThing,
    clocks.AddClock,
    clocks.TickClock,
    clocks.EditClock,
    clocks.RemoveClock,
]
