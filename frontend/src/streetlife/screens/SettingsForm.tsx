import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button, sound } from "../../shell";
import { language, motion, textSpeed, tipsOn, tipsSeen } from "../device/settings";
import { Options } from "../parts/Options";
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

export function SettingsForm(): VNode {
  const onOrOff: [boolean, string][] = [
    [true, say("on")],
    [false, say("off")],
  ];
  return (
    <>
      {setting("language", language, [
        ["th", "ไทย"],
        ["en", "English"],
      ])}
      {setting("sound", sound.enabled, onOrOff)}
      {setting("textSpeed", textSpeed, worded("slow", "normal", "fast", "instant"))}
      {setting("motion", motion, worded("device", "reduce", "full"))}
      {setting("tips", tipsOn, onOrOff)}
      <Button variant="secondary" disabled={tipsSeen.value.length === 0} onClick={showTipsAgain}>
        {say("tipsAgain")}
      </Button>
    </>
  );
}
