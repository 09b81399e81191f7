/// <reference types="cloudflare-turnstile" />
import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ApiError } from "../api/errors";
import { loadSite } from "../live/site";
import { theme } from "../theme";

const SCRIPT = "https://challenges.cloudflare.com/turnstile/v0/api.js?render=explicit";

function failure(): ApiError {
  return new ApiError("robot_check", "The robot check didn't finish. Please try again.");
}

function loadScript(): Promise<void> {
  if ("turnstile" in window) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = SCRIPT;
    script.onload = () => resolve();
    script.onerror = () => reject(failure());
    document.head.append(script);
  });
}

export interface RobotCheck {
  box: RefObject<HTMLDivElement | null>;
  /** Run the check. A token works once and lasts 300 s, so call this for each attempt to send. */
  takeToken: () => Promise<string>;
}

export function useRobotCheck(): RobotCheck {
  const box = useRef<HTMLDivElement>(null);
  const widget = useRef<string | null | undefined>(null);

  function removeWidget(): void {
    if (widget.current) turnstile.remove(widget.current);
    widget.current = null;
  }
  useEffect(() => removeWidget, []);

  async function takeToken(): Promise<string> {
    const sitekey = (await loadSite()).robot_site_key;
    if (!sitekey) return "local";
    await loadScript();
    removeWidget();
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(failure());
      if (!box.current) return fail();
      widget.current = turnstile.render(box.current, {
        sitekey,
        theme: theme.peek(),
        size: box.current.offsetWidth < 300 ? "compact" : "flexible",
        callback: resolve,
        "error-callback": fail,
        "timeout-callback": fail,
        "unsupported-callback": fail,
      });
    });
  }
  return { box, takeToken };
}

/** Where Cloudflare's robot check appears once `check.takeToken()` asks for it. */
export function Turnstile({ check }: { check: RobotCheck }): VNode {
  return <div ref={check.box} />;
}
