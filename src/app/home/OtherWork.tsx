import type { ReactNode } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { useSession } from "../lesson/context.tsx";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { answerOffer, workToOffer } from "./carry-over.ts";
import { homeTexts } from "./texts.ts";

/** Only the learner knows whether a lesson with the same id from elsewhere is this one, moved or renamed. */
export function OtherWork(): ReactNode {
  const t = useTexts(homeTexts);
  const { work, key, title } = useSession();
  useStore(work.store.state);
  const offered = workToOffer(work, key, title);
  if (!offered) return null;
  const choices = (
    <>
      <Button onClick={() => answerOffer(work, key, offered.origin)}>{t("copyWork")}</Button>
      <Button onClick={() => answerOffer(work, key)}>{t("keepApart")}</Button>
    </>
  );
  return (
    <Notice role="status" action={choices}>
      {t("otherWork", { title: offered.title ?? key.lesson })}
    </Notice>
  );
}
