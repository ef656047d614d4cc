import { BookX } from "lucide-react";
import { lazy, use, useMemo, type ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { builtInCourse, findLesson, pickLesson, type Found } from "../lesson/find-lesson.ts";
import { ProblemList } from "../lesson/ProblemList.tsx";
import { openSavedWork } from "../storage/saved-work.ts";
import { EmptyState } from "../widgets/EmptyState.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { HomePage } from "./HomePage.tsx";
import { useOpenedFiles } from "./opened.ts";
import { usePlace, type Place } from "./place.ts";
import { PlaceLink } from "./PlaceLink.tsx";
import { homeTexts } from "./texts.ts";

const LessonPage = lazy(() => import("./LessonPage.tsx"));
const work = openSavedWork();

async function find({ lesson, opened, part }: Place): Promise<Found> {
  if (lesson) return findLesson(lesson, part);
  const { loadFiles } = await import("../lesson/load-material.ts");
  const file = useOpenedFiles.getState().files.find(({ id }) => id === opened);
  const name = `${opened}.json`;
  if (!file)
    return { problems: [{ file: name, line: 1, column: 1, field: "", message: homeTexts.message("notKept") }] };
  const loaded = await loadFiles({ [name]: file.json });
  return "problems" in loaded ? loaded : pickLesson(loaded.material, name, part);
}

/** The home page, a course from elsewhere, or a lesson. */
export default function CoursePages(): ReactNode {
  const place = usePlace();
  const finding = useMemo(() => ((place.lesson ?? place.opened) ? find(place) : undefined), [place]);
  if (!finding) return <HomePage course={builtInCourse} home={{}} work={work} />;
  return (
    <LazyPart key={JSON.stringify(place)}>
      <FoundPage place={place} finding={finding} />
    </LazyPart>
  );
}

function FoundPage({ place, finding }: { readonly place: Place; readonly finding: Promise<Found> }): ReactNode {
  const t = useTexts(homeTexts);
  const found = use(finding);
  if ("problems" in found) {
    return (
      <div className="home">
        <div className="home-failure" role="alert">
          <EmptyState icon={BookX} tone="error" title={t("cannotOpen")} />
          <ProblemList problems={found.problems} />
          <PlaceLink to={{}} className="button" data-variant="outlined">
            {t("toCourse")}
          </PlaceLink>
        </div>
      </div>
    );
  }
  const { course, lesson } = found;
  const home = course && course !== builtInCourse ? { lesson: place.lesson, opened: place.opened } : {};
  if (!lesson) return <HomePage course={course} home={home} work={work} />;
  return <LessonPage lesson={lesson} course={course} place={place} home={home} work={work} />;
}
