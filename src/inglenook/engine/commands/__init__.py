"""The commands that every table has."""

from inglenook.engine.command import Command
from inglenook.engine.commands import pages, pause, pictures, scenes, sharing
from inglenook.engine.commands.cast import HandOver, Remove, Take
from inglenook.engine.commands.edits import Edit, Rename, SetRule
from inglenook.engine.commands.foes import AddFoes, ForgetPreset, KeepPreset, Reveal
from inglenook.engine.commands.requests import Withdraw
from inglenook.engine.commands.talk import Chat, RollDice, Say
from inglenook.engine.commands.travel import Bring, LoadRules

COMMANDS: list[type[Command]] = [
    Say,
    RollDice,
    Chat,
    Take,
    Bring,
    HandOver,
    Remove,
    AddFoes,
    Reveal,
    KeepPreset,
    ForgetPreset,
    Edit,
    SetRule,
    LoadRules,
    Rename,
    Withdraw,
    pause.Pause,
    pause.Resume,
    pictures.RemovePortrait,
    pictures.ShowPicture,
    pictures.CaptionPicture,
    pictures.RemovePicture,
    pictures.ShowInvite,
    scenes.LoadAdventure,
    scenes.AddScene,
    scenes.OpenScene,
    scenes.EditScene,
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
]
