import { Eraser } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { useSession } from "./context.tsx";
import { resetLessons } from "./saved-work.ts";
import { useLessonText } from "./use-lesson-text.ts";
import { workTexts } from "./work-texts.ts";

export function ResetLesson(): ReactNode {
  const t = useTexts(workTexts);
  const { work, key, lesson } = useSession();
  const title = useLessonText()(lesson.title);
  return <IconButton icon={Eraser} label={t("resetLesson")} onClick={() => resetLessons(work, [key], title)} />;
}
