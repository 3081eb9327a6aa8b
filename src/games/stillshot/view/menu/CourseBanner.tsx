import type { ComponentChildren } from 'preact';
import { Picture } from '../../../../ui/Icon.tsx';
import type { Content, Course } from '../../rules/content-types.ts';
import type { Outfit } from '../../rules/gear/outfit.ts';
import { HeroFigure } from '../gear/HeroFigure.tsx';
import { vistaOf } from '../pictures.ts';
import './CourseBanner.css';

interface CourseBannerProps {
  content: Content;
  course: Course;
  outfit: Outfit;
  /** Said above its name. */
  kind: string;
  /** And below it. */
  children: ComponentChildren;
}

/** Who goes where: a hero before a course's vista. */
export function CourseBanner({ content, course, outfit, kind, children }: CourseBannerProps) {
  return (
    <div class="course-banner">
      <Picture class="course-scene" src={vistaOf(course)} />
      <div class="course-names">
        <p class="course-kind inked">{kind}</p>
        <h3 class="inked">{course.name}</h3>
        <p class="inked">{children}</p>
      </div>
      <HeroFigure content={content} outfit={outfit} />
    </div>
  );
}
