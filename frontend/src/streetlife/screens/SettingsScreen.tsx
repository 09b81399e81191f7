import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button, sound } from "../../shell";
import {
  language,
  MOTIONS,
  motion,
  TEXT_SPEEDS,
  textSpeed,
  tipsOn,
  tipsSeen,
} from "../device/settings";
import { Options } from "../parts/Options";
import { Page } from "../parts/Page";
import { say, type Word } from "../words";

function setting<Value>(word: Word, kept: Signal<Value>, options: [Value, string][]): VNode {
  const change = (value: Value): void => {
    kept.value = value;
  };
  return <Options label={say(word)} options={options} value={kept.value} onChange={change} />;
}

function worded<Value extends Word>(...values: Value[]): [Value, string][] {
  return values.map((value) => [value, say(value)]);
}

function showTipsAgain(): void {
  tipsSeen.value = [];
  tipsOn.value = true;
}

export function SettingsScreen(): VNode {
  const onOrOff: [boolean, string][] = [
    [true, say("on")],
    [false, say("off")],
  ];
  return (
    <Page title={say("settings")}>
      {setting("language", language, [
        ["th", "ไทย"],
        ["en", "English"],
      ])}
      {setting("sound", sound.enabled, onOrOff)}
      {setting("textSpeed", textSpeed, worded(...TEXT_SPEEDS))}
      {setting("motion", motion, worded(...MOTIONS))}
      {setting("tips", tipsOn, onOrOff)}
      <Button variant="secondary" disabled={tipsSeen.value.length === 0} onClick={showTipsAgain}>
        {say("tipsAgain")}
      </Button>
    </Page>
  );
}
